package dev.phalanx.examples.signals;

import dev.phalanx.annotations.Schema;

@Schema
interface Plaza {}
