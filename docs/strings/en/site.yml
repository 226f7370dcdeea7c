site:
  name: Perceptron Primer
  description: How a perceptron becomes a neural network, one step at a time, with pictures and code that runs.
  permalink: Link to this section
  menu: Contents
  language: Language
  dark: Dark mode
  search: Search
  edit: Edit this page
  notebook: Download as a notebook
  licence: The book's own text, pictures and code are under the MIT licence. The data sets and other people's software have licences of their own.
  not_found: Page not found
  not_found_help: There is no page at this address.
  home: Go to the first page
nav:
  part_one: "Part I: Wiring by hand"
  part_two: "Part II: Learning from data"
  at_hand: Tools and reference
api:
  "Attributes:": "Attributes:"
  "Examples:": "Examples:"
  "Parameters:": "Parameters:"
  "Returns:": "Returns:"
  "default:": "default:"
notices:
  title: Credits and licences
  about: You may copy, change and share the book's own text, pictures and code under the MIT licence. The site also carries the work of others, listed here with its notices.
  data: Data
  data_about: The library includes these data sets. A picture that shows samples from one of them keeps that data set's licence.
  pages: In every page
  pages_about: Styles, icons and the font for formulas. The font is cut down to the symbols that the book uses, and its primes are made larger.
  python: Python in the browser
  python_about: These are downloaded when you run or edit code, or save the book. Files that a page has no use for are left out. Each link leads to where the source can be had.
search:
  # Words that make a question of a subject. Search also tries a query without them.
  asking: what whats s which why how when is are was a an the do does i we can of in to for about mean means meaning define definition explain need use work works
script:
  copy: Copy
  copied: Copied
  enlarge: Enlarge
  close: Close
  zoom: Zoom in
  download_png: Download as PNG
  found: "Results: {count}"
  none_found: Nothing found. Try fewer words, or other ones.
  search_failed: The search index could not be loaded. Check your connection and type again.
  offline:
    save: Save for offline
    remove: Remove the saved copy
    saving: Saving…
    saved: Saved
    partly: Only part of the book is here. Save again to finish.
    failed: Saving did not finish. Check your connection and try again.
    no_room: Saving did not finish, because this device is short of space. Free some and try again.
    not_saved: This is not in the saved copy. Try again when you are online.
    impossible: This browser cannot keep a copy here. It needs an https address, and a window that is not private.
