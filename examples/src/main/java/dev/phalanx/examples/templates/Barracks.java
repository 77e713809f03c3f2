package dev.phalanx.examples.templates;

import dev.phalanx.annotations.Schema;

@Schema
interface Barracks {}
