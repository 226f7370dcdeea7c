volume:
  online: "On the site, the examples run, the figures move and the exercises check themselves: <{url}>"
  authorship: The text, in every language, was written by language models, and has had no review by native speakers. Tests check what the examples print, and the figures are drawn by code.
  exercise: "Exercise: {title}"
  to_solution: Hint and solution
  answers: Hints and answers
  hint: "Hint: {title}"
  solution: "Solution: {title}"
  answer: "Answer: {title}"
  credits: Credits and licences
  data: Data sets
  data_about: The examples and figures use these data sets. A picture that shows samples from one of them keeps that data set's licence.
  type: Typefaces
  type_about: Formulas are set in STIX Two Math. The PDF also uses the STIX, DejaVu, Liberation and Noto CJK fonts. DejaVu is under the Bitstream Vera licence, and the others are under the SIL Open Font License 1.1.
  notices: "The site has [the notices of the software that it carries]({url})."
  not_built: "{text} (not in this build)"
