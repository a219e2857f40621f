## Names

# The language's own name for itself, for the list in Settings.
boot-language-name = English
