"""One banded model: its analysis, forests, engines, training, application and export."""
