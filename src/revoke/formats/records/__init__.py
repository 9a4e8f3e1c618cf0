"""Records of boards, played or only dealt. Import the module you need; this one stays light."""
