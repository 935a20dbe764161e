from gevent import monkey


def main() -> None:
    # Before peewee is imported, or every greenlet would share one connection's state.
    monkey.patch_all()
    from companion.cli import serve

    serve(prog_name="companion")


if __name__ == "__main__":
    main()
