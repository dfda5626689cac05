"""Microphones, files, resampling, quality and simulated channels."""
