"""The workbench and the reports."""
