package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Schema;

@Schema
interface Plaza {}
