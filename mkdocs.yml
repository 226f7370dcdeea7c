# One config for every language. The hook builds the others after English;
# BOOK=docs/ja builds or serves that one language alone.
site_name: Perceptron Primer
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
docs_dir: !ENV [BOOK, docs/en]
strict: true

extra:
  generator: false
  repository: !ENV [REPOSITORY_URL, ""]
  # By directory in docs/: the language's native name, Material's locale code, and the fonts that
  # the figures' standalone scripts try.
  languages:
    en: { name: English, theme: en }
    ja: { name: 日本語, theme: ja, plot_fonts: "Yu Gothic, Hiragino Sans, Noto Sans CJK JP" }
    zh-Hant: { name: 繁體中文, theme: zh-TW, plot_fonts: "Microsoft JhengHei, Heiti TC, Noto Sans CJK TC, Noto Sans CJK JP" }
    zh-Hans: { name: 简体中文, theme: zh, plot_fonts: "Microsoft YaHei, Hiragino Sans GB, Noto Sans CJK SC, Noto Sans CJK JP" }

nav: # the parts' titles are keys in docs/strings
  - index.md
  - part_one:
      - neurons.md
      - perceptron.md
      - activations.md
      - one-line.md
      - xor.md
      - feature-space.md
      - mlp.md
  - part_two:
      - perceptron-learning.md
      - gradient-descent.md
      - classification.md
      - backpropagation.md
      - learned-features.md
      - real-data.md
      - handwriting.md
      - next.md
  - at_hand:
      - playground.md
      - try.md
      - numpy.md
      - glossary.md
      - install.md
      - teaching.md
      - api.md

theme:
  name: material
  custom_dir: src/web/templates/theme
  font: false
  favicon: assets/logo.svg
  features: [navigation.footer]
  static_templates: [notices/index.html]

extra_css:
  - assets/css/palette.css
  - assets/css/layout.css
  - assets/css/book.css
  - assets/css/live.css
  - assets/css/run.css
  - assets/css/playground.css
  - assets/css/pad.css
  - assets/css/try.css

hooks: [src/primer_site/mkdocs_hooks.py]

watch: [docs, src]

plugins:
  - mkdocstrings:
      custom_templates: src/web/templates/api
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: true
            show_source: false
            show_bases: false
            show_labels: false
            show_attribute_values: false
            show_signature: true
            separate_signature: true
            line_length: 1000 # the style sheet wraps signatures, so no formatter is needed
            merge_init_into_class: true
            members_order: source
            filters: ["!^_", "!^(sum_unchecked|classify_sums|map_last_sums)$"]
            docstring_section_style: list
            docstring_options: { warn_missing_types: false }

markdown_extensions:
  - primer_site.editions.markup # first, since it filters the warnings that pymdownx raises on import
  - attr_list
  - tables
  - smarty: { smart_dashes: false, smart_ellipses: false }
  - toc: { permalink: "#", toc_depth: 3 }
  - pymdownx.highlight: { pygments_lang_class: true }
  - pymdownx.superfences

validation:
  nav: { omitted_files: warn, absolute_links: warn }
  # The book's parser validates anchors, including those of figures and formulas.
  links: { anchors: ignore, absolute_links: warn, unrecognized_links: warn }
