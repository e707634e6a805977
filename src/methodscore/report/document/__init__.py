"""One model of a document, and one way to draw it in each format."""
