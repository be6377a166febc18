"""Phones as the big screen knows them: the code to scan, the host's controls, and the words of the page."""
