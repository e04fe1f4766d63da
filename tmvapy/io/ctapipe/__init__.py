"""Files of ctapipe and sim_telarray."""
