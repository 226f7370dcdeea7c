script:
  aim: Aim for
  all_right: All four points are right. This is {gate}.
  some_wrong: "Points that differ from {gate}: {count} of 4."
  input_plot: The samples in the input space, over the model's decision regions.
  hidden_plot: The same samples where the hidden layer puts them.
  diagram: The network with its present weights and biases.
  back: Back
  next: Next update
  rule_start: The weights and the bias start at 0, so every answer is 0.
  rule_update: Update {number}, in epoch {epoch}, corrected the mistake at {point}.
  rule_converged: Now every point is right, and the rule stops.
  rule_endless: The same updates now come round again, for ever.
  line_outside: "The line of {unit} lies outside the picture."
  no_line: "Both weights of {unit} are 0, so it has no line."
  player:
    slider: Step
    next: Next
    play: Play
    pause: Pause
    hint: Drag the slider, or press Play.
    failed: The animation did not load. Check your connection, and try again.
  picture:
    plane: A plot of the plane
    chart: A graph
    diagram: A diagram
    words:
      epoch: epoch
      loss: loss
      training: training
      validation: validation
      PC 1: PC 1
      PC 2: PC 2
