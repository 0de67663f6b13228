#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>
#include <sys/stat.h>

int main(int argc, char** argv) {
    umask(022);  // the host refuses packs that anyone may write to
    return doctest::Context(argc, argv).run();
}
