"""The shipped adapters. Each has a manifest that holds its profile."""
