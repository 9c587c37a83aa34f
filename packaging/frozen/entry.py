"""Where a frozen program starts."""

import sys

from spider_qt.cli import main

sys.exit(main())
