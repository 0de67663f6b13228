# v1/ holds the header as it was released. It is never edited.
add_fixture_pack(frozen_v1 abi/v1/every_service.c TYPES lookup)
target_include_directories(fixture_frozen_v1 BEFORE PRIVATE abi/v1)
