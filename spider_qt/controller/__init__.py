"""Controllers take intents and emit what happened. They know no widget."""
