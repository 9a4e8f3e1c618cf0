"""Records of boards: PBN, LIN, RBN and handviewer links. Import the module you need; this one stays light."""
