"""The bridge to PyROOT: its trees and data frames, and users' C++ macros."""
