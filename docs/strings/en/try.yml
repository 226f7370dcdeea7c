try:
  online: "This page works on the site: <{url}>"
  unavailable: Opening a model needs JavaScript, and a copy of this site that includes Python. On your own computer, use `Classifier.load`, `Regressor.load` or `Network.load`.
  open: Open a model file
  drop: You can also drop it on this page.
  stored: "Models in this browser:"
  loading: Opening {name}…
  retry: Try again
  not_stored: The model is open, but you will have to open it again after a reload. {reason}
  input: Input {number}
  output: Output {number}
  unnamed: This model has no names for its inputs. Ask its sender what each one means.
  example: e.g. {value}
  optional: "(optional)"
  choose: Choose…
  unknown: Not known
  predict: Get the answer
  answer: Answer
  probabilities: Probabilities
  share: Share
  download: Download
  delete: Delete the model
  confirm_delete: Delete {name} from this browser?
  address: "To pass the model on, send its file and this address:"
  share_text: Try my model. Save the file, then open it at {url}
  share_failed: Sharing failed. Download the file and send it yourself.
  errors:
    unreadable: "{name} could not be read. Save it on this device and open it again."
    too_large: "{name} is too large. This page opens models of up to {megabytes} MB."
    not_model: "{name} is not a saved model. Look for a file from its sender whose name ends in .json or .txt."
    damaged: "{name} is damaged or incomplete. Ask for it to be saved and sent again."
    newer: "{name} was saved by a newer version of the book. Go online, reload this page and try again."
    too_many_inputs: "{name} takes {count} inputs. This page has a form for up to {limit}, and a drawing pad for exactly 784."
    too_many_outputs: "{name} has {count} outputs. This page shows up to {limit}."
    number_required: Enter a number.
    choice_required: Choose one.
    not_a_number: Enter just a number, such as 12.5.
    not_a_number_in_unit: Enter a number in {unit}, such as 12.5.
    ambiguous: This can be read in two ways. Write it like 1250, or like 1.2500.
    not_finite: The numbers grew too large for the model to give an answer. Check what you entered.
