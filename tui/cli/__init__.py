"""The `gridviz` command. Each of its subcommands is a module, and only `show` imports Textual."""
