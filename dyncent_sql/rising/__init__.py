"""Rising nodes: who will gain most links."""
