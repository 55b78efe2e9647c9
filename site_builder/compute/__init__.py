"""What a document needs worked out: its maths, values and stills, each in a child process."""
