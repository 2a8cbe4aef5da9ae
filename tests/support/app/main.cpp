#include <gmock/gmock.h>

#include "tests/support/app/test_application.h"

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    const lonestar::test::TestApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
