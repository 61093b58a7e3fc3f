# Emberloom receiver. "Restore my files" in the studio's Devices dialog puts yours back.
from emberloom_receiver.receiver import run

run()
