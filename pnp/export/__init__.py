"""A deck for other programs and for print shops. Each export is a module with a `plan`."""
