script:
  run: Run
  stop: Stop
  edit: Edit
  reset: Reset
  output: Your output
  loading_editor: Loading the editor…
  downloading: Downloading Python, about {megabytes} MB. Your browser keeps it for next time.
  starting: Starting Python…
  running: Running…
  done: Done.
  raised: The code raised an error.
  stopped: Stopped. Your edits are kept.
  capped: "[Too much output. The rest is not shown.]"
  built_on_edits: This run builds on your edits to the examples above.
  solved: Solved
  editor: Python code. Ctrl+Enter runs it. Tab indents; to leave, press Escape and then Tab.
  failed: The download failed. Check your connection and try again.
  earlier_failed: Example {number} on this page has to run first, and raised this error. Mend it or reset it.
  show: Go to that example
  stale_output: Your output, from before the code changed
  book_output: Output without your edits above
  catching_up: Running example {number} on this page first…
  fetching_data: Downloading the data set. Your browser keeps it for next time.
  was_reset: This is the book's code again.
  undo: Undo
  capped_pictures: "[Too many pictures. The rest are not shown.]"
  no_picture: The picture could not be drawn. Check your connection and reload the page.
  cannot_start: Python could not start, perhaps for lack of memory. Close some other tabs and try again.
  crashed: Python stopped unexpectedly, perhaps for lack of memory. Try again.
  outdated: The site has been updated since this page was opened. Reload the page to go on.
  too_old: This browser is too old to run Python. It takes Safari 16.4, Chrome 112, Firefox 114 or later.
  waiting: Waiting for the run above…
  stopped_earlier: Stopped while example {number} on this page was running. Your edits are kept.
  earlier_unfinished: Example {number} on this page has to run first, and did not finish last time. If it has an endless loop, fix it or reset it.
  run_anyway: Run anyway
  clear_solved: Mark as unsolved
  fetching_package: Downloading the text encoding detector. Your browser keeps it for next time.
  non_finite_legend: loss is inf or nan
  hints:
    matplotlib: "This page has no matplotlib. Write `from nnprimer import plot`, draw with `plot.curve(x, y)`, `plot.points(X, t)` or `plot.images(rows)`, and end with `plot.show()`."
    pandas: "This page has no pandas. To read a CSV file, write `from nnprimer import tables` and `tables.read_table(\"data.csv\")`."
    no_module: "This page has no module `{name}`. It has NumPy, nnprimer and most of Python's standard library. Check the spelling, or run this on your own computer."
    pip: "Nothing can be installed in this page. NumPy and nnprimer are here already, so delete the `pip` line."
    input: "`input()` cannot ask for anything in this page. Write the value in the code instead, as in `x = 3`."
    prompt: "`>>>` and `...` are Python's prompts, not part of the code. Delete them from the start of each line, and delete any lines of output."
    wide: Python cannot read one of the characters. Type digits, signs and spaces as plain half-width ones, not full-width or curly.
    indent: "The indentation is off. The lines under one that ends with `:` go four spaces further in, and must line up with each other."
    shapes: "The shapes `{left}` and `{right}` do not fit together. Counting from the right, their sizes must be equal, or one of them 1. Print each array's `.shape` to see which is off."
    product: "A matrix product needs as many columns on the left as rows on the right, and here they are {left} and {right}. Print each array's `.shape`: you may need the other order, or `.T`."
    bare: "The last line works out a value but does not show it. To see it, write `print({code})`."
    name: "Python does not know the name `{name}`. Check its spelling and capitals, and that it is given a value before this line."
    not_imported: "`{name}` has been neither defined nor imported. To import it, put `{line}` at the top."
    syntax: "Python cannot read this line. Look near the `^`, and in the line above, for a missing `:`, comma, bracket or quotation mark. To compare, write `==`."
    truth: "`if`, `and`, `or` and `max` need a single value, and were given a whole array. To work on each element, use `np.where(a > 0, 1, 0)` or `np.maximum(a, 0)`. To ask about them all, use `.all()` or `.any()`."
    none: "A value here is `None`. A function gives that when it ends without `return`."
    index: "There is nothing at that index. Counting starts at 0, so the last of 3 items is `[2]`. Print `len(…)` or `.shape` to see how many there are."
    axes: "In this page `ax` is not matplotlib's, and has no `{name}`. Add to the picture with `plot.curve(x, y, ax=ax)`, and name things as in `ax.title = \"…\"` or `ax.xlabel = \"…\"`."
    no_data: The data set could not be downloaded. Check your connection, reload the page and run this again.
    memory: Python ran out of memory. Try smaller arrays.
    no_file: "There is no file `{name}` in this page. Bring it in with “Add files” below, or drop it on the page. Then use its name exactly as it is listed."
    no_package: "The text encoding detector could not be downloaded. Check your connection and run this again, or name the encoding, as in `encoding=\"utf-8\"`."
    loss: "A loss of `inf` or `nan` means that the calculation has broken down. Try a learning rate 10 times smaller. Check that the inputs are near 0 to 1 and have no `nan`, and that `np.log` is never given 0."
    loss_scale: "A loss of `inf` or `nan` often comes from large inputs, and the values in `{name}` reach {size}. Scale them to about 0 to 1 before training, as in `{name} / {size}`. If that is not enough, lower the learning rate."
    loss_gaps: "`{name}` contains `nan` or `inf`, and one such input spoils the loss and every weight. Fill those cells or drop their rows before training, and check for a division by 0."
  work:
    about: Your edits, solved exercises and files are kept only in this browser, which may clear them. Download them to keep a copy, or to go on with another device.
    save: Download my work
    open: Open a work file
    opened: "Your work is open. Examples and exercises in the file: {count}."
    not_work: That is not a work file from this book, or it is damaged. Nothing has changed.
    newer: That file comes from a newer version of the site. Reload the page and try again.
    too_large: That file is over {megabytes} MB, too large for a work file. Nothing has changed.
    versions: Your earlier versions ({count})
    restore: Use this one
    delete: Delete
    delete_for_good: Delete this code for good?
    homeless: Your edits to code that is no longer in this chapter
    older_basis: You made this edit on an earlier version of the page, so it may not fit the text. Reset shows the book's code and keeps yours.
    unsaved: This browser is not keeping your edit. Before you leave, use “Download my work” at the foot of the page.
    opened_files: "Files: {count}."
    replaced_edits: The file's code replaced yours in {names}. Yours is under “Your earlier versions” there.
    kept_answers: You have already solved {names}, so your answer stays. The file's is under “Your earlier versions” there.
    without_files: Your files could not be read, so the download has only your code.
  files:
    title: Your files
    about: Code on any page opens these by name. Add or drop files here, up to {megabytes} MB in all. They stay in this browser.
    add: Add files
    confirm_delete: Delete {name} for good?
    saved: Saved {name}.
    copied: There were two versions of {name}. The older one is now {copyName}.
    protected: An example above also writes {name}. Your file was left as it is, and later code reads yours.
    discarded: The run did not finish, so its changes to {name} were not saved.
    too_large: "Could not save {name}: your files can take {megabytes} MB in all. Use a smaller file, or delete some."
    full: "Could not save {name}: this browser's storage is full. Delete some files, or free some space on the device."
    refused: "Could not change {name}: this browser refuses to store files. Allow site data, or leave private browsing."
    unavailable: This browser refuses access to stored files. Allow site data, or leave private browsing.
    invalid_name: "“{name}” cannot be a file's name."
    unreadable: Could not read {name}. Choose a file, not a folder.
