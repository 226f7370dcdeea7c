playground:
  retry: Try again
  train: Train
  pause: Pause
  step: One epoch
  restart: Reset
  input_space: Input space
  hidden_space: Hidden space
  direction: main direction {number}
  test_key: Test samples have a strong outline.
  curves: The training loss and the test loss, epoch by epoch.
  units_picture: The network. Each square shows what one unit gives across the input space.
  network_title: Network
  weights_title: Weights and biases
  arithmetic_title: One point, worked through
  point_title: Place or inspect a point by its coordinates
  table_title: Paste your own table
  share_title: Share and export
  layer: Layer {number}
  tool: What a click on the plot does
  probe: 'Click: inspect'
  place: 'Click: add {label}'
  erase: 'Click: erase'
  probe_help: Click anywhere in the input space to follow that point through the network.
  answer: 'answer: {answer}'
  point_help: This does the same as a click at that spot in the input space.
  apply: Apply
  clear: Remove all points
  table_help: Paste cells from a spreadsheet, CSV text, or a table that Python or R printed. They never leave your browser.
  column: Column {number}
  answer_column: Answer
  use: Use this table
  share: Copy link
  export: Export
  python: Download the code
  json: Download the JSON
  more_settings: More settings
  between: '; '
  preview: The table as it was read
  row: Row {number}
  row_column: Row
  outcome_column: Left out as
  use_row: Use row {number}
  header: Header
  no_header: None
  kind: The answers are
  decimal: Decimal mark
  more: Show more rows
  row_counts: 'Rows to use: {used}. Left out: {left_out}.'
  class_list: 'Classes: {labels}.'
  merge_case: Labels that differ in case
  merge_choices:
    merge: One class
    separate: Separate classes
  merged_labels: 'Merged: {groups}.'
  readouts:
    epoch: Epoch
    train-accuracy: Training accuracy
    test-accuracy: Test accuracy
    train-loss: Training loss
    test-loss: Test loss
    train-r2: Training R²
    test-r2: Test R²
  settings:
    data: Data set
    classes: Classes
    noise: Noise
    test: Test share
    depth: Hidden layers
    hidden: Units in each
    features: Inputs
    activation: Activation
    loss: Loss
    optimizer: Optimiser
    rate: Learning rate
    batch: Batch size
    l2: L2
    seed: Seed
  choices:
    gate: XOR gate
    xor: XOR clouds
    circles: Circles
    blobs: Blobs
    moons: Moons
    spirals: Spirals
    waves: Waves (regression)
    own: Your own
    step: Step
    relu: ReLU
    tanh: tanh
    sigmoid: Sigmoid
    identity: Identity
    cross_entropy: Cross-entropy
    hinge: Hinge
    adam: Adam
    sgd: SGD
    squared: Squared
  kinds:
    classes: Classes
    quantity: A quantity
  marks:
    choose: Choose…
    point: Point (1,234.5)
    comma: Comma (1.234,5)
  instead:
    no-hidden: With no hidden layer, the output reads the inputs directly.
    no-network: Click in the input space to add points of two classes, or paste a table below.
    no-loss: The curves begin when you train.
  notices:
    softened: A step has no slope to learn from, so the units are now sigmoids with the same weights. Your browser's Back button restores the steps.
    diverged: 'Training diverged: a learning rate of {rate} overshoots, and ruined the fit. These are the weights from just before. Lower the rate and train again.'
    too_few_classes: Add points of at least two classes first.
    no_classes: Points can be added or erased only where the answers are classes.
    no_features: The network needs at least one input.
    weight: A weight must be a number within ±{most}.
    point: A point needs two numbers within ±{most}.
    link_copied: Link copied. It holds the settings, the weights and any data of your own.
    link_damaged: Part of the link is missing or damaged.
    link_too_long: The link is too large.
    link_version: 'A newer playground made this link: reload the page to update it.'
    table_used: 'Rows in use: {count}.'
    table_used_in_part: 'Rows in use: {count}. Left out: rows {rows}.'
    no_table: No table was found. Paste columns with numbers in them.
    too_few_columns: The table needs two columns of numbers and a third with the answers.
    too_many_rows: There are too many rows. The limit is {most}.
    too_many_columns: There are too many columns. The limit is {most}.
    too_many_classes: The answers have {count} different values. The limit is {most} classes.
    text_too_long: The text is too long. The limit is {most} characters.
    unclosed_quotation_mark: 'Row {row}: a quotation mark is opened and never closed.'
    hopeless: These weights are too large to train from. Press Reset.
    started_afresh: The old network did not suit these points, so this is a new one. Your browser's Back button brings it back.
    settings_changed: 'Changed to suit this data: {settings}.'
    range: '{setting} must be a number from {low} to {high}.'
    whole_range: '{setting} must be a whole number from {low} to {high}.'
    no_such_choice: '{setting} cannot be “{value}”.'
    no_such_setting: There is no setting called “{name}”.
    network_size: A network can have up to {layers} hidden layers, each of 1 to {units} units.
    weight_count: This network needs {count} weights and biases in all.
    too_small: These numbers are too small to learn from. Use smaller units.
    opening_instead: The link could not be opened, so here is the opening scene.
    same_column: Pick three different columns.
    no_rows: No row has two numbers and an answer in these columns.
    ambiguous_number: 'Row {row}: “{cell}” could mean {low} or {high}. Choose the decimal mark.'
    title: Title
    repeated_header: The header again
    note: No numbers
    summary: A total or statistic
    elided: Rows were skipped here in printing
    other_table: Another table
    too_many_cells: Too many cells
    subheader: Units, or part of the header
    too_few_cells: Too few cells
    different_unit: The unit of “{cell}” differs from the rest
    no_header_row: Row {row} was the header, and is now empty. Paste the table again.
    unticked: Your choice
    gap: A value is missing
    not_a_number: “{cell}” is not a number
    too_large: '{cell} is too large'
