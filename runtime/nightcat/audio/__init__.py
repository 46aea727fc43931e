"""Plays sound in answer to the simulation."""
