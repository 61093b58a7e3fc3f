# Emberloom receiver. "Restore my files" in the studio's Devices dialog puts yours back.
import usb_cdc

usb_cdc.enable(console=True, data=True)
