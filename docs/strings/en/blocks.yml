block:
  output: Output
  needs: This example needs {library}.
  download: Download
  source: Code
  hint: Hint
  solution: Solution
  taught: Read more
  figure: "Figure {number}"
  derivation: "Derivation: {title}"
  pencil: "Pencil and paper: {title}"
  answer: "Answer"
  tolerance: "Your decimals may differ from these by up to {tolerance}."
  moved: "This part has moved to {link}."
  online: "Try it on the site."
  unsolved: "Download without solutions"
