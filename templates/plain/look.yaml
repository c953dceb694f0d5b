# The plain look, with whatever a project changes in it.
use: [plain/base, plain/theme]
