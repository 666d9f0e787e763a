"""Runs tenspec's tasks on a Python library. A new library needs a subclass of `adapter.Adapter`."""
