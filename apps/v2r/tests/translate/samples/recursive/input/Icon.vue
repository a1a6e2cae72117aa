<template><svg viewBox="0 0 8 8"><use xlink:href="#dot" stroke-width="2" /></svg></template>
