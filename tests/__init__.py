import os

# Whatever a test or a proof presses, the phones' server listens on loopback alone.
os.environ["SUBTERRA_PHONES"] = "127.0.0.1:0"
