"""What the browser's Python needs in order to run an essay's figures."""
