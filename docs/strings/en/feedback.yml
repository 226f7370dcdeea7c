feedback:
  right: That is right.
  missing: Your code has not given {name} a value yet.
  crashed: "Checking your answer raised an error. {error}"
  raised: "Line {line} of your code raised an error during the check. {error}"
  exited: Line {line} of your code ended the program before the check was over. Use return to leave a function.
  kind: In this exercise, {name} has to be a {kind}.
