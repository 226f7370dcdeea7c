<?xml version="1.0" encoding="UTF-8"?>
{#- Every page in every language, with hreflang alternates. #}
{%- macro get_url(code, file) -%}
{{ config.extra.root_url | e }}{{ "" if code == config.extra.every_site | first else code ~ "/" }}{{ file.page.url | e }}
{%- endmacro %}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{%- for file in pages %}{% for language in config.extra.every_site %}
<url>
<loc>{{ get_url(language, file) }}</loc>
{%- for code in config.extra.every_site %}
<xhtml:link rel="alternate" hreflang="{{ code }}" href="{{ get_url(code, file) }}"/>
{%- endfor %}
</url>
{%- endfor %}{% endfor %}
</urlset>
