/** @file
 * The macro that marks what the shared library exports. Valid C99. */
#ifndef TICTACTOE_EXPORT_H
#define TICTACTOE_EXPORT_H

/** @def TTT_API
 * Marks a function as part of the shared library. Every other symbol is hidden. */
#if defined(_WIN32) && defined(TTT_BUILDING_SHARED)
#define TTT_API __declspec(dllexport)
#elif defined(TTT_BUILDING_SHARED)
#define TTT_API __attribute__((visibility("default")))
#else
#define TTT_API
#endif

#endif
