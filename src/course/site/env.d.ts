/// <reference types="astro/client" />
/// <reference types="@astrojs/starlight/locals" />

declare module "astro" {
  interface AstroClientDirectives {
    "client:touch"?: boolean | string;
  }
}

export {};
