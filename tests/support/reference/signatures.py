"""A function or a class as an entry in a reference page."""

import ast


def entry(name, function, words):
    arguments = ast.unparse(function.args).removeprefix("self").removeprefix(", ")
    result = ast.unparse(function.returns) if function.returns else "None"
    signature = f"{name}({arguments})" + ("" if result == "None" else f" -> {result}")
    return signed(signature, words)


def signed(signature, words):
    assert words, f"{signature} needs a docstring"
    return f"```python\n{signature}\n```\n\n{words}\n"
