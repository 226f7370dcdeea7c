"""Python that runs in the reader's browser: examples, exercises and the playground."""
