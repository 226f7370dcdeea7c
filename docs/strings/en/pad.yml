script:
  pad:
    canvas: A pad to draw on, with a finger, a pen or a mouse.
    placeholder: Write here
    answer: Answer
    clear: Clear
    inputs: 28 × 28 inputs
    outputs: Outputs
    loading: Loading the network…
    code_error: The network’s code raised an error. Check your edits and run them again. {error}
    model_error: This model cannot be used. {error}
    diverged: Some of the numbers are not finite, so there is no answer. Try training again with a lower learning rate.
    waiting: Waiting for your code to finish…
    slow: The network has not answered yet…
    retry: Try again
  pad_networks:
    network: Network
    tests: 'Or try a test image (press again for another):'
    test: A test image whose target is {digit}.
    book: The book’s network
    run: 'Your run: {title}'
    using_book: This is the book’s network, trained in advance by this chapter’s code.
    untrained: Run the training example above, and yours takes over.
    using_run: This is your network, trained in “{title}”, from your run of {time}.
    using_file: This is the model in your file {name}, with the book’s prepare.
    book_prepare: That run did not reach prepare, so the pad uses the book’s.
    missing: That run did not define {names}, so the pad cannot answer. Restore the name and run it again.
    edited: The code in “{title}” has changed since, and the pad does not use that change.
    unfinished: Your last run, in “{title}”, failed or was stopped, so the pad does not use it.
    other_run: Your last run, in “{title}”, has less training, so the pad did not switch. It is in the list.
    unavailable: The network that you chose is no longer in this browser.
    unsaved: This browser could not store it, so a reload will lose it.
  drawings:
    name: Name of a class
    add: Add class
    too_few: Add at least two classes.
    instruction: Draw, then press its class to store it.
    stored: Stored as {name}.
    deleted: Deleted.
    review: Review and delete ({count})
    review_help: Press a drawing to delete it.
    delete_drawing: Delete drawing {number} of {name}
    delete_class: Delete class
    confirm: Delete the class {name} and its drawings ({count})?
    duplicate: There is already a class with that name.
    limit: The limits are {classes} classes, {drawings} drawings and {megabytes} MB. Delete some first.
    damaged: '{file} is damaged, or is not a file of drawings. It has not been changed. Download it if you need it, and delete it to start again.'
    newer: '{file} comes from a newer version of the site. Reload the page and try again.'
