"""One module for each kind of package, and the steps that they share."""
