set(steps ${SUBFOLDER})
include(../steps.cmake)
