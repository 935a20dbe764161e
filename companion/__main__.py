import gc

from gevent import monkey


def main() -> None:
    # Before peewee is imported, or every greenlet would share one connection's state.
    monkey.patch_all()
    gc.disable()  # What is imported stays for good, so looking for garbage only slows the start.
    from companion.cli import serve

    gc.freeze()
    gc.enable()
    serve(prog_name="companion")


if __name__ == "__main__":
    main()
