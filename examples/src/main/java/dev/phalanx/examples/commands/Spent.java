package dev.phalanx.examples.commands;

import dev.phalanx.annotations.Tag;

@Tag
interface Spent {}
