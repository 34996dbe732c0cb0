"""The code that can be shown beside a run: pseudo-code, its Python, C++, or a lesson's listing."""
