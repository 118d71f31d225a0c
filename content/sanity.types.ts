// Made by `npm run typegen`. Do not edit.

export declare const internalGroqTypeReferenceTo: unique symbol;

export type SanityImageAssetReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "sanity.imageAsset";
};

export type LogoImage = {
  asset?: SanityImageAssetReference;
  media?: unknown // Unable to locate the referenced type "image.media" in schema
;
  hotspot?: SanityImageHotspot;
  crop?: SanityImageCrop;
  _type: "image";
};

export type TestingImage = {
  asset?: SanityImageAssetReference;
  media?: unknown;
  hotspot?: SanityImageHotspot;
  crop?: SanityImageCrop;
  alt?: string;
  _type: "image";
};

export type ArticleReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "article";
};

export type PageReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "page";
};

export type ServiceReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "service";
};

export type Footnote = {
  _type: "footnote";
  content?: Array<{
    children?: Array<{
      marks?: Array<string>;
      text?: string;
      _type: "span";
      _key: string;
    }>;
    style?: "normal";
    listItem?: "bullet" | "number";
    markDefs?: Array<{
      href?: string;
      _type: "link";
      _key: string;
    } | {
      article?: ArticleReference | PageReference | ServiceReference;
      section?: string;
      _type: "articleLink";
      _key: string;
    }>;
    level?: number;
    _type: "block";
    _key: string;
  } | {
    _key: string;
  } & Numbering>;
};

export type Divider = {
  _type: "divider";
  unused?: boolean;
};

export type Numbering = {
  _type: "numbering";
  start?: number;
};

export type SocialPost = {
  _type: "socialPost";
  url?: string;
  text?: string;
  author?: string;
};

export type Video = {
  _type: "video";
  url?: string;
  title?: string;
};

export type Code = {
  _type: "code";
  code?: string;
  language?: string;
};

export type Logos = {
  _type: "logos";
  items?: Array<{
    name?: string;
    image?: LogoImage;
    href?: string;
    _type: "logo";
    _key: string;
  }>;
};

export type AuthorReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "author";
};

export type People = {
  _type: "people";
  people?: Array<{
    _key: string;
  } & AuthorReference>;
};

export type Questions = {
  _type: "questions";
  items?: Array<{
    question?: string;
    answer?: Array<{
      children?: Array<{
        marks?: Array<string>;
        text?: string;
        _type: "span";
        _key: string;
      } | {
        _key: string;
      } & Footnote>;
      style?: "normal";
      listItem?: "bullet" | "number";
      markDefs?: Array<{
        href?: string;
        _type: "link";
        _key: string;
      } | {
        article?: ArticleReference | PageReference | ServiceReference;
        section?: string;
        _type: "articleLink";
        _key: string;
      }>;
      level?: number;
      _type: "block";
      _key: string;
    } | {
      _key: string;
    } & Numbering>;
    _type: "question";
    _key: string;
  }>;
};

export type Quotation = {
  _type: "quotation";
  text?: string;
  source?: string;
  url?: string;
};

export type TopicReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "topic";
};

export type ExternalFormReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "externalForm";
};

export type HomePageReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "homePage";
};

export type ServicesPageReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "servicesPage";
};

export type BlogPageReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "blogPage";
};

export type ContactPageReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "contactPage";
};

export type CalculatorPageReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "calculatorPage";
};

export type PrivacyPageReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "privacyPage";
};

export type Button = {
  _type: "button";
  target?: ArticleReference | PageReference | ServiceReference | TopicReference | AuthorReference | ExternalFormReference | HomePageReference | ServicesPageReference | BlogPageReference | ContactPageReference | CalculatorPageReference | PrivacyPageReference;
  href?: string;
  label?: string;
};

export type Table = {
  _type: "table";
  rows?: Array<{
    cells?: Array<string>;
    links?: Array<{
      column?: number;
      text?: string;
      href?: string;
      target?: ArticleReference | PageReference | ServiceReference;
      section?: string;
      _type: "cellLink";
      _key: string;
    }>;
    marks?: Array<{
      column?: number;
      mark?: "strong" | "code";
      text?: string;
      start?: number;
      _type: "cellMark";
      _key: string;
    }>;
    _type: "tableRow";
    _key: string;
  }>;
  caption?: string;
};

export type Callout = {
  _type: "callout";
  tone?: "note" | "tip" | "warning";
  content?: Array<{
    children?: Array<{
      marks?: Array<string>;
      text?: string;
      _type: "span";
      _key: string;
    } | {
      _key: string;
    } & Footnote>;
    style?: "normal";
    listItem?: "bullet" | "number";
    markDefs?: Array<{
      href?: string;
      _type: "link";
      _key: string;
    } | {
      article?: ArticleReference | PageReference | ServiceReference;
      section?: string;
      _type: "articleLink";
      _key: string;
    }>;
    level?: number;
    _type: "block";
    _key: string;
  } | {
    _key: string;
  } & Numbering>;
};

export type SanityFileAssetReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "sanity.fileAsset";
};

export type RichText = Array<{
  children?: Array<{
    marks?: Array<string>;
    text?: string;
    _type: "span";
    _key: string;
  } | {
    _key: string;
  } & Footnote>;
  style?: "normal" | "h2" | "h3" | "h4" | "blockquote";
  listItem?: "bullet" | "number";
  markDefs?: Array<{
    href?: string;
    _type: "link";
    _key: string;
  } | {
    article?: ArticleReference | PageReference | ServiceReference;
    section?: string;
    _type: "articleLink";
    _key: string;
  }>;
  level?: number;
  _type: "block";
  _key: string;
} | {
  asset?: SanityImageAssetReference;
  media?: unknown;
  hotspot?: SanityImageHotspot;
  crop?: SanityImageCrop;
  alt?: string;
  caption?: string;
  _type: "image";
  _key: string;
} | {
  _key: string;
} & Code | {
  _key: string;
} & Callout | {
  _key: string;
} & Table | {
  _key: string;
} & Button | {
  asset?: SanityFileAssetReference;
  media?: unknown;
  title?: string;
  _type: "file";
  _key: string;
} | {
  _key: string;
} & Quotation | {
  _key: string;
} & Questions | {
  _key: string;
} & People | {
  _key: string;
} & Logos | {
  _key: string;
} & Video | {
  _key: string;
} & SocialPost | {
  _key: string;
} & Numbering | {
  _key: string;
} & Divider>;

export type SiteLink = {
  _type: "siteLink";
  target?: ArticleReference | PageReference | ServiceReference | TopicReference | AuthorReference | ExternalFormReference | HomePageReference | ServicesPageReference | BlogPageReference | ContactPageReference | CalculatorPageReference | PrivacyPageReference;
  href?: string;
  label?: string;
};

export type Seo = {
  _type: "seo";
  title?: string;
  description?: string;
  noindex?: boolean;
};

export type Settings = {
  _id: string;
  _type: "settings";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  companyName?: string;
  tagline?: string;
  email?: string;
  phone?: string;
  address?: string;
  legalLine?: string;
  logo?: {
    asset?: SanityImageAssetReference;
    media?: unknown;
    hotspot?: SanityImageHotspot;
    crop?: SanityImageCrop;
    _type: "image";
  };
  accentColor?: string;
  menu?: Array<{
    _key: string;
  } & SiteLink>;
  footerLinks?: Array<{
    _key: string;
  } & SiteLink>;
  socialLinks?: Array<string>;
  country?: string;
  language?: string;
  timeZone?: string;
  showsDay?: boolean;
  bookingUrl?: string;
  contactSection?: {
    heading?: string;
    text?: string;
    steps?: Array<string>;
  };
  contactCall?: {
    heading?: string;
    text?: string;
    buttonLabel?: string;
  };
  calculatorCall?: {
    heading?: string;
    text?: string;
    buttonLabel?: string;
  };
  searchSynonyms?: string;
  ownSynonymsOnly?: boolean;
  security?: {
    contact?: string;
    encryptionUrl?: string;
    policyUrl?: string;
  };
  wording?: Array<{
    key?: string;
    text?: string;
    _type: "override";
    _key: string;
  }>;
};

export type SanityImageCrop = {
  _type: "sanity.imageCrop";
  top?: number;
  bottom?: number;
  left?: number;
  right?: number;
};

export type SanityImageHotspot = {
  _type: "sanity.imageHotspot";
  x?: number;
  y?: number;
  height?: number;
  width?: number;
};

export type HomePage = {
  _id: string;
  _type: "homePage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  hero?: {
    eyebrow?: string;
    heading?: string;
    text?: string;
    buttonLabel?: string;
    buttonLink?: {
      target?: ArticleReference | PageReference | ServiceReference | TopicReference | AuthorReference | ExternalFormReference | HomePageReference | ServicesPageReference | BlogPageReference | ContactPageReference | CalculatorPageReference | PrivacyPageReference;
      href?: string;
    };
    moreLink?: SiteLink;
    image?: TestingImage;
  };
  greeting?: string;
  content?: RichText;
  statisticsHeading?: string;
  statistics?: Array<{
    figure?: string;
    text?: string;
    source?: string;
    sourceUrl?: string;
    _type: "statistic";
    _key: string;
  }>;
  offer?: {
    heading?: string;
    text?: string;
    points?: Array<{
      heading?: string;
      text?: string;
      article?: ArticleReference;
      _type: "point";
      _key: string;
    }>;
  };
  testing?: {
    heading?: string;
    text?: string;
    points?: Array<{
      heading?: string;
      text?: string;
      article?: ArticleReference;
      _type: "point";
      _key: string;
    }>;
    buttonLabel?: string;
    buttonLink?: {
      target?: ArticleReference | PageReference | ServiceReference | TopicReference | AuthorReference | ExternalFormReference | HomePageReference | ServicesPageReference | BlogPageReference | ContactPageReference | CalculatorPageReference | PrivacyPageReference;
      href?: string;
    };
    image?: TestingImage;
  };
  articlesHeading?: string;
  featuredArticles?: Array<{
    _key: string;
  } & ArticleReference>;
  hiddenSections?: Array<string>;
  title?: string;
  description?: string;
};

export type PrivacyPage = {
  _id: string;
  _type: "privacyPage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  heading?: string;
  intro?: string;
  content?: RichText;
  omitArrival?: boolean;
  description?: string;
};

export type CalculatorPage = {
  _id: string;
  _type: "calculatorPage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  hidden?: boolean;
  heading?: string;
  intro?: string;
  isPhoneOptional?: boolean;
  currency?: string;
  rates?: {
    ransomPerEndpoint?: number;
    outsourcedItHourly?: number;
    securityHourly?: number;
    itSalary?: number;
    responseHours?: number;
  };
  claims?: Array<{
    label?: string;
    amount?: number;
    currency?: string;
    source?: string;
    year?: number;
    _type: "claim";
    _key: string;
  }>;
  hideClaims?: boolean;
  guides?: {
    backups?: ArticleReference;
    training?: ArticleReference;
    patching?: ArticleReference;
    detection?: ArticleReference;
    response?: ArticleReference;
  };
  description?: string;
};

export type ContactPage = {
  _id: string;
  _type: "contactPage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  heading?: string;
  intro?: string;
  description?: string;
};

export type BlogPage = {
  _id: string;
  _type: "blogPage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  heading?: string;
  intro?: string;
  description?: string;
};

export type ServicesPage = {
  _id: string;
  _type: "servicesPage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  order?: Array<{
    _key: string;
  } & ServiceReference>;
  heading?: string;
  intro?: string;
  description?: string;
};

export type Redirect = {
  _id: string;
  _type: "redirect";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  from?: string;
  to?: string;
};

export type ExternalForm = {
  _id: string;
  _type: "externalForm";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  name?: string;
  path?: Slug;
  intro?: string;
  sections?: Array<{
    title?: string;
    intro?: string;
    questions?: Array<{
      label?: string;
      help?: string;
      kind?: "text" | "paragraph" | "number" | "date" | "yesNo" | "choice" | "choices" | "file" | "group";
      options?: Array<string>;
      questions?: Array<{
        label?: string;
        help?: string;
        kind?: "text" | "paragraph" | "number" | "date" | "yesNo" | "choice" | "choices" | "file";
        options?: Array<string>;
        required?: boolean;
        showIf?: {
          key?: string;
          equals?: string;
        };
        key?: string;
        _type: "question";
        _key: string;
      }>;
      required?: boolean;
      showIf?: {
        key?: string;
        equals?: string;
      };
      key?: string;
      _type: "question";
      _key: string;
    }>;
    _type: "section";
    _key: string;
  }>;
  invitedOnly?: boolean;
  form_url?: string;
  height?: number;
  formerPaths?: Array<string>;
};

export type Slug = {
  _type: "slug";
  current?: string;
  source?: string;
};

export type Topic = {
  _id: string;
  _type: "topic";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  title?: string;
  description?: string;
  path?: Slug;
  formerPaths?: Array<string>;
  oldAddresses?: Array<string>;
};

export type SeriesReference = {
  _ref: string;
  _type: "reference";
  _weak?: boolean;
  [internalGroqTypeReferenceTo]?: "series";
};

export type Article = {
  _id: string;
  _type: "article";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  title?: string;
  content?: RichText;
  snippet?: string;
  cover?: {
    asset?: SanityImageAssetReference;
    media?: unknown;
    hotspot?: SanityImageHotspot;
    crop?: SanityImageCrop;
    alt?: string;
    _type: "image";
  };
  author?: AuthorReference;
  coAuthors?: Array<{
    _key: string;
  } & AuthorReference>;
  date?: string;
  path?: Slug;
  topics?: Array<{
    _key: string;
  } & TopicReference>;
  series?: SeriesReference;
  seriesNumber?: number;
  updated?: string;
  seo?: Seo;
  formerPaths?: Array<string>;
  oldAddresses?: Array<string>;
  oldFiles?: Array<{
    addresses?: Array<string>;
    assetId?: string;
    _type: "oldFile";
    _key: string;
  }>;
};

export type Series = {
  _id: string;
  _type: "series";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  title?: string;
};

export type Author = {
  _id: string;
  _type: "author";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  name?: string;
  title?: string;
  signatureText?: string;
  image?: {
    asset?: SanityImageAssetReference;
    media?: unknown;
    hotspot?: SanityImageHotspot;
    crop?: SanityImageCrop;
    _type: "image";
  };
  path?: Slug;
  formerPaths?: Array<string>;
  oldAddresses?: Array<string>;
};

export type Page = {
  _id: string;
  _type: "page";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  title?: string;
  content?: RichText;
  showContactForm?: boolean;
  path?: Slug;
  seo?: Seo;
  formerPaths?: Array<string>;
  oldAddresses?: Array<string>;
  oldFiles?: Array<{
    addresses?: Array<string>;
    assetId?: string;
    _type: "oldFile";
    _key: string;
  }>;
};

export type Service = {
  _id: string;
  _type: "service";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  name?: string;
  description?: string;
  overlayText?: string;
  img?: {
    asset?: SanityImageAssetReference;
    media?: unknown;
    hotspot?: SanityImageHotspot;
    crop?: SanityImageCrop;
    _type: "image";
  };
  imgAltText?: string;
  message?: string;
  path?: Slug;
  content?: RichText;
  formerPaths?: Array<string>;
};

export type SanityImagePaletteSwatch = {
  _type: "sanity.imagePaletteSwatch";
  background?: string;
  foreground?: string;
  population?: number;
  title?: string;
};

export type SanityImagePalette = {
  _type: "sanity.imagePalette";
  darkMuted?: SanityImagePaletteSwatch;
  lightVibrant?: SanityImagePaletteSwatch;
  darkVibrant?: SanityImagePaletteSwatch;
  vibrant?: SanityImagePaletteSwatch;
  dominant?: SanityImagePaletteSwatch;
  lightMuted?: SanityImagePaletteSwatch;
  muted?: SanityImagePaletteSwatch;
};

export type SanityImageDimensions = {
  _type: "sanity.imageDimensions";
  height?: number;
  width?: number;
  aspectRatio?: number;
};

export type SanityImageMetadata = {
  _type: "sanity.imageMetadata";
  location?: Geopoint;
  dimensions?: SanityImageDimensions;
  palette?: SanityImagePalette;
  lqip?: string;
  blurHash?: string;
  thumbHash?: string;
  hasAlpha?: boolean;
  isOpaque?: boolean;
};

export type SanityFileAsset = {
  _id: string;
  _type: "sanity.fileAsset";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  originalFilename?: string;
  label?: string;
  title?: string;
  description?: string;
  altText?: string;
  sha1hash?: string;
  extension?: string;
  mimeType?: string;
  size?: number;
  assetId?: string;
  uploadId?: string;
  path?: string;
  url?: string;
  source?: SanityAssetSourceData;
};

export type SanityAssetSourceData = {
  _type: "sanity.assetSourceData";
  name?: string;
  id?: string;
  url?: string;
};

export type SanityImageAsset = {
  _id: string;
  _type: "sanity.imageAsset";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  originalFilename?: string;
  label?: string;
  title?: string;
  description?: string;
  altText?: string;
  sha1hash?: string;
  extension?: string;
  mimeType?: string;
  size?: number;
  assetId?: string;
  uploadId?: string;
  path?: string;
  url?: string;
  metadata?: SanityImageMetadata;
  source?: SanityAssetSourceData;
};

export type Geopoint = {
  _type: "geopoint";
  lat?: number;
  lng?: number;
  alt?: number;
};

export type AllSanitySchemaTypes = SanityImageAssetReference | LogoImage | TestingImage | ArticleReference | PageReference | ServiceReference | Footnote | Divider | Numbering | SocialPost | Video | Code | Logos | AuthorReference | People | Questions | Quotation | TopicReference | ExternalFormReference | HomePageReference | ServicesPageReference | BlogPageReference | ContactPageReference | CalculatorPageReference | PrivacyPageReference | Button | Table | Callout | SanityFileAssetReference | RichText | SiteLink | Seo | Settings | SanityImageCrop | SanityImageHotspot | HomePage | PrivacyPage | CalculatorPage | ContactPage | BlogPage | ServicesPage | Redirect | ExternalForm | Slug | Topic | SeriesReference | Article | Series | Author | Page | Service | SanityImagePaletteSwatch | SanityImagePalette | SanityImageDimensions | SanityImageMetadata | SanityFileAsset | SanityAssetSourceData | SanityImageAsset | Geopoint;

// Source: content/queries.ts
// Variable: articleListQuery
// Query: *[_type == "article"] {  _id, _rev, title, date, snippet, cover, updated, formerPaths, seriesNumber,  "path": path.current,  "createdAt": _createdAt,  "seriesId": series._ref,  "authorIds": [author._ref] + coalesce(coAuthors[]._ref, []),  "topicIds": topics[]._ref,  "noindex": seo.noindex,  "opening": select(    length(coalesce(snippet, "")) < 20 => pt::text(content[_type == "block" && style == "normal"][0...4])  )}
export type ArticleListQueryResult = Array<{
  _id: string;
  _rev: string;
  title: string | null;
  date: string | null;
  snippet: string | null;
  cover: {
    asset?: SanityImageAssetReference;
    media?: unknown;
    hotspot?: SanityImageHotspot;
    crop?: SanityImageCrop;
    alt?: string;
    _type: "image";
  } | null;
  updated: string | null;
  formerPaths: Array<string> | null;
  seriesNumber: number | null;
  path: string | null;
  createdAt: string;
  seriesId: string | null;
  authorIds: Array<string | null> | Array<string | null>;
  topicIds: Array<string> | null;
  noindex: boolean | null;
  opening: string;
}>;

// Source: content/queries.ts
// Variable: articleQuery
// Query: *[_id == $id && _type == "article"][0] {  content, seo,  "seriesTitle": series->title,  "authors": ([author] + coalesce(coAuthors, []))[]->{ _id, name, title, signatureText, image }}
export type ArticleQueryResult = {
  content: RichText | null;
  seo: Seo | null;
  seriesTitle: string | null;
  authors: Array<{
    _id: string;
    name: string | null;
    title: string | null;
    signatureText: string | null;
    image: {
      asset?: SanityImageAssetReference;
      media?: unknown;
      hotspot?: SanityImageHotspot;
      crop?: SanityImageCrop;
      _type: "image";
    } | null;
  } | null>;
} | null;

// Source: content/queries.ts
// Variable: articleTextsQuery
// Query: *[_id in $ids && _type == "article"] { _id, content }
export type ArticleTextsQueryResult = Array<{
  _id: string;
  content: RichText | null;
}>;

// Source: content/queries.ts
// Variable: articleCreditsQuery
// Query: *[_type == "article"] { _id, "series": series->title, "author": author->name, "coAuthors": coAuthors[]->name }
export type ArticleCreditsQueryResult = Array<{
  _id: string;
  series: string | null;
  author: string | null;
  coAuthors: Array<string | null> | null;
}>;

// Source: content/queries.ts
// Variable: addressListQuery
// Query: *[_type in $types] | order(_createdAt asc) {  _id, _type, _createdAt, formerPaths, "title": coalesce(name, title), "path": path.current, "noindex": seo.noindex}
export type AddressListQueryResult = Array<{
  _id: string;
  _type: "article";
  _createdAt: string;
  formerPaths: Array<string> | null;
  title: string | null;
  path: string | null;
  noindex: boolean | null;
} | {
  _id: string;
  _type: "author";
  _createdAt: string;
  formerPaths: Array<string> | null;
  title: string | null;
  path: string | null;
  noindex: null;
} | {
  _id: string;
  _type: "blogPage";
  _createdAt: string;
  formerPaths: null;
  title: null;
  path: null;
  noindex: null;
} | {
  _id: string;
  _type: "calculatorPage";
  _createdAt: string;
  formerPaths: null;
  title: null;
  path: null;
  noindex: null;
} | {
  _id: string;
  _type: "contactPage";
  _createdAt: string;
  formerPaths: null;
  title: null;
  path: null;
  noindex: null;
} | {
  _id: string;
  _type: "externalForm";
  _createdAt: string;
  formerPaths: Array<string> | null;
  title: string | null;
  path: string | null;
  noindex: null;
} | {
  _id: string;
  _type: "homePage";
  _createdAt: string;
  formerPaths: null;
  title: string | null;
  path: null;
  noindex: null;
} | {
  _id: string;
  _type: "page";
  _createdAt: string;
  formerPaths: Array<string> | null;
  title: string | null;
  path: string | null;
  noindex: boolean | null;
} | {
  _id: string;
  _type: "privacyPage";
  _createdAt: string;
  formerPaths: null;
  title: null;
  path: null;
  noindex: null;
} | {
  _id: string;
  _type: "redirect";
  _createdAt: string;
  formerPaths: null;
  title: null;
  path: null;
  noindex: null;
} | {
  _id: string;
  _type: "sanity.fileAsset";
  _createdAt: string;
  formerPaths: null;
  title: string | null;
  path: null;
  noindex: null;
} | {
  _id: string;
  _type: "sanity.imageAsset";
  _createdAt: string;
  formerPaths: null;
  title: string | null;
  path: null;
  noindex: null;
} | {
  _id: string;
  _type: "series";
  _createdAt: string;
  formerPaths: null;
  title: string | null;
  path: null;
  noindex: null;
} | {
  _id: string;
  _type: "service";
  _createdAt: string;
  formerPaths: Array<string> | null;
  title: string | null;
  path: string | null;
  noindex: null;
} | {
  _id: string;
  _type: "servicesPage";
  _createdAt: string;
  formerPaths: null;
  title: null;
  path: null;
  noindex: null;
} | {
  _id: string;
  _type: "settings";
  _createdAt: string;
  formerPaths: null;
  title: null;
  path: null;
  noindex: null;
} | {
  _id: string;
  _type: "topic";
  _createdAt: string;
  formerPaths: Array<string> | null;
  title: string | null;
  path: string | null;
  noindex: null;
}>;

// Source: content/queries.ts
// Variable: redirectListQuery
// Query: *[_type == "redirect"] | order(_createdAt asc) { _id, _createdAt, from, to }
export type RedirectListQueryResult = Array<{
  _id: string;
  _createdAt: string;
  from: string | null;
  to: string | null;
}>;

// Source: content/queries.ts
// Variable: oldAddressListQuery
// Query: *[_type in $types && (defined(oldAddresses) || defined(oldFiles))] { _id, oldAddresses, oldFiles }
export type OldAddressListQueryResult = Array<{
  _id: string;
  oldAddresses: Array<string> | null;
  oldFiles: null;
} | {
  _id: string;
  oldAddresses: Array<string> | null;
  oldFiles: Array<{
    addresses?: Array<string>;
    assetId?: string;
    _type: "oldFile";
    _key: string;
  }> | null;
}>;

// Source: content/queries.ts
// Variable: documentQuery
// Query: *[_id == $id && _type == $type][0]
export type DocumentQueryResult = {
  _id: string;
  _type: "article";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  title?: string;
  content?: RichText;
  snippet?: string;
  cover?: {
    asset?: SanityImageAssetReference;
    media?: unknown;
    hotspot?: SanityImageHotspot;
    crop?: SanityImageCrop;
    alt?: string;
    _type: "image";
  };
  author?: AuthorReference;
  coAuthors?: Array<{
    _key: string;
  } & AuthorReference>;
  date?: string;
  path?: Slug;
  topics?: Array<{
    _key: string;
  } & TopicReference>;
  series?: SeriesReference;
  seriesNumber?: number;
  updated?: string;
  seo?: Seo;
  formerPaths?: Array<string>;
  oldAddresses?: Array<string>;
  oldFiles?: Array<{
    addresses?: Array<string>;
    assetId?: string;
    _type: "oldFile";
    _key: string;
  }>;
} | {
  _id: string;
  _type: "author";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  name?: string;
  title?: string;
  signatureText?: string;
  image?: {
    asset?: SanityImageAssetReference;
    media?: unknown;
    hotspot?: SanityImageHotspot;
    crop?: SanityImageCrop;
    _type: "image";
  };
  path?: Slug;
  formerPaths?: Array<string>;
  oldAddresses?: Array<string>;
} | {
  _id: string;
  _type: "blogPage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  heading?: string;
  intro?: string;
  description?: string;
} | {
  _id: string;
  _type: "calculatorPage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  hidden?: boolean;
  heading?: string;
  intro?: string;
  isPhoneOptional?: boolean;
  currency?: string;
  rates?: {
    ransomPerEndpoint?: number;
    outsourcedItHourly?: number;
    securityHourly?: number;
    itSalary?: number;
    responseHours?: number;
  };
  claims?: Array<{
    label?: string;
    amount?: number;
    currency?: string;
    source?: string;
    year?: number;
    _type: "claim";
    _key: string;
  }>;
  hideClaims?: boolean;
  guides?: {
    backups?: ArticleReference;
    training?: ArticleReference;
    patching?: ArticleReference;
    detection?: ArticleReference;
    response?: ArticleReference;
  };
  description?: string;
} | {
  _id: string;
  _type: "contactPage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  heading?: string;
  intro?: string;
  description?: string;
} | {
  _id: string;
  _type: "externalForm";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  name?: string;
  path?: Slug;
  intro?: string;
  sections?: Array<{
    title?: string;
    intro?: string;
    questions?: Array<{
      label?: string;
      help?: string;
      kind?: "choice" | "choices" | "date" | "file" | "group" | "number" | "paragraph" | "text" | "yesNo";
      options?: Array<string>;
      questions?: Array<{
        label?: string;
        help?: string;
        kind?: "choice" | "choices" | "date" | "file" | "number" | "paragraph" | "text" | "yesNo";
        options?: Array<string>;
        required?: boolean;
        showIf?: {
          key?: string;
          equals?: string;
        };
        key?: string;
        _type: "question";
        _key: string;
      }>;
      required?: boolean;
      showIf?: {
        key?: string;
        equals?: string;
      };
      key?: string;
      _type: "question";
      _key: string;
    }>;
    _type: "section";
    _key: string;
  }>;
  invitedOnly?: boolean;
  form_url?: string;
  height?: number;
  formerPaths?: Array<string>;
} | {
  _id: string;
  _type: "homePage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  hero?: {
    eyebrow?: string;
    heading?: string;
    text?: string;
    buttonLabel?: string;
    buttonLink?: {
      target?: ArticleReference | AuthorReference | BlogPageReference | CalculatorPageReference | ContactPageReference | ExternalFormReference | HomePageReference | PageReference | PrivacyPageReference | ServiceReference | ServicesPageReference | TopicReference;
      href?: string;
    };
    moreLink?: SiteLink;
    image?: TestingImage;
  };
  greeting?: string;
  content?: RichText;
  statisticsHeading?: string;
  statistics?: Array<{
    figure?: string;
    text?: string;
    source?: string;
    sourceUrl?: string;
    _type: "statistic";
    _key: string;
  }>;
  offer?: {
    heading?: string;
    text?: string;
    points?: Array<{
      heading?: string;
      text?: string;
      article?: ArticleReference;
      _type: "point";
      _key: string;
    }>;
  };
  testing?: {
    heading?: string;
    text?: string;
    points?: Array<{
      heading?: string;
      text?: string;
      article?: ArticleReference;
      _type: "point";
      _key: string;
    }>;
    buttonLabel?: string;
    buttonLink?: {
      target?: ArticleReference | AuthorReference | BlogPageReference | CalculatorPageReference | ContactPageReference | ExternalFormReference | HomePageReference | PageReference | PrivacyPageReference | ServiceReference | ServicesPageReference | TopicReference;
      href?: string;
    };
    image?: TestingImage;
  };
  articlesHeading?: string;
  featuredArticles?: Array<{
    _key: string;
  } & ArticleReference>;
  hiddenSections?: Array<string>;
  title?: string;
  description?: string;
} | {
  _id: string;
  _type: "page";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  title?: string;
  content?: RichText;
  showContactForm?: boolean;
  path?: Slug;
  seo?: Seo;
  formerPaths?: Array<string>;
  oldAddresses?: Array<string>;
  oldFiles?: Array<{
    addresses?: Array<string>;
    assetId?: string;
    _type: "oldFile";
    _key: string;
  }>;
} | {
  _id: string;
  _type: "privacyPage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  heading?: string;
  intro?: string;
  content?: RichText;
  omitArrival?: boolean;
  description?: string;
} | {
  _id: string;
  _type: "redirect";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  from?: string;
  to?: string;
} | {
  _id: string;
  _type: "sanity.fileAsset";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  originalFilename?: string;
  label?: string;
  title?: string;
  description?: string;
  altText?: string;
  sha1hash?: string;
  extension?: string;
  mimeType?: string;
  size?: number;
  assetId?: string;
  uploadId?: string;
  path?: string;
  url?: string;
  source?: SanityAssetSourceData;
} | {
  _id: string;
  _type: "sanity.imageAsset";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  originalFilename?: string;
  label?: string;
  title?: string;
  description?: string;
  altText?: string;
  sha1hash?: string;
  extension?: string;
  mimeType?: string;
  size?: number;
  assetId?: string;
  uploadId?: string;
  path?: string;
  url?: string;
  metadata?: SanityImageMetadata;
  source?: SanityAssetSourceData;
} | {
  _id: string;
  _type: "series";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  title?: string;
} | {
  _id: string;
  _type: "service";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  name?: string;
  description?: string;
  overlayText?: string;
  img?: {
    asset?: SanityImageAssetReference;
    media?: unknown;
    hotspot?: SanityImageHotspot;
    crop?: SanityImageCrop;
    _type: "image";
  };
  imgAltText?: string;
  message?: string;
  path?: Slug;
  content?: RichText;
  formerPaths?: Array<string>;
} | {
  _id: string;
  _type: "servicesPage";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  order?: Array<{
    _key: string;
  } & ServiceReference>;
  heading?: string;
  intro?: string;
  description?: string;
} | {
  _id: string;
  _type: "settings";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  companyName?: string;
  tagline?: string;
  email?: string;
  phone?: string;
  address?: string;
  legalLine?: string;
  logo?: {
    asset?: SanityImageAssetReference;
    media?: unknown;
    hotspot?: SanityImageHotspot;
    crop?: SanityImageCrop;
    _type: "image";
  };
  accentColor?: string;
  menu?: Array<{
    _key: string;
  } & SiteLink>;
  footerLinks?: Array<{
    _key: string;
  } & SiteLink>;
  socialLinks?: Array<string>;
  country?: string;
  language?: string;
  timeZone?: string;
  showsDay?: boolean;
  bookingUrl?: string;
  contactSection?: {
    heading?: string;
    text?: string;
    steps?: Array<string>;
  };
  contactCall?: {
    heading?: string;
    text?: string;
    buttonLabel?: string;
  };
  calculatorCall?: {
    heading?: string;
    text?: string;
    buttonLabel?: string;
  };
  searchSynonyms?: string;
  ownSynonymsOnly?: boolean;
  security?: {
    contact?: string;
    encryptionUrl?: string;
    policyUrl?: string;
  };
  wording?: Array<{
    key?: string;
    text?: string;
    _type: "override";
    _key: string;
  }>;
} | {
  _id: string;
  _type: "topic";
  _createdAt: string;
  _updatedAt: string;
  _rev: string;
  title?: string;
  description?: string;
  path?: Slug;
  formerPaths?: Array<string>;
  oldAddresses?: Array<string>;
} | null;

// Source: content/queries.ts
// Variable: servicesQuery
// Query: *[_type == "service"] | order(_createdAt asc) {  _id, name, description, overlayText, img, imgAltText, message}
export type ServicesQueryResult = Array<{
  _id: string;
  name: string | null;
  description: string | null;
  overlayText: string | null;
  img: {
    asset?: SanityImageAssetReference;
    media?: unknown;
    hotspot?: SanityImageHotspot;
    crop?: SanityImageCrop;
    _type: "image";
  } | null;
  imgAltText: string | null;
  message: string | null;
}>;

// Source: content/queries.ts
// Variable: authorsQuery
// Query: *[_type == "author"] | order(name asc) {  _id, name, title, signatureText, image}
export type AuthorsQueryResult = Array<{
  _id: string;
  name: string | null;
  title: string | null;
  signatureText: string | null;
  image: {
    asset?: SanityImageAssetReference;
    media?: unknown;
    hotspot?: SanityImageHotspot;
    crop?: SanityImageCrop;
    _type: "image";
  } | null;
}>;

// Source: content/queries.ts
// Variable: fileQuery
// Query: *[_id == $id && _type == "sanity.fileAsset"][0] {  originalFilename, extension, size, path, url}
export type FileQueryResult = {
  originalFilename: string | null;
  extension: string | null;
  size: number | null;
  path: string | null;
  url: string | null;
} | null;

// Source: content/queries.ts
// Variable: frameListQuery
// Query: *[_type in $pageTypes &&  (count(content[_type in $embedTypes]) > 0 || defined(form_url) && defined(path.current))] {  _id, _type, "blocks": content[_type in $embedTypes] { _type, url }, "form": form_url}
export type FrameListQueryResult = Array<{
  _id: string;
  _type: "article";
  blocks: Array<{
    _type: "block";
    url: null;
  } | {
    _type: "button";
    url: null;
  } | {
    _type: "callout";
    url: null;
  } | {
    _type: "code";
    url: null;
  } | {
    _type: "divider";
    url: null;
  } | {
    _type: "file";
    url: null;
  } | {
    _type: "image";
    url: null;
  } | {
    _type: "logos";
    url: null;
  } | {
    _type: "numbering";
    url: null;
  } | {
    _type: "people";
    url: null;
  } | {
    _type: "questions";
    url: null;
  } | {
    _type: "quotation";
    url: string | null;
  } | {
    _type: "socialPost";
    url: string | null;
  } | {
    _type: "table";
    url: null;
  } | {
    _type: "video";
    url: string | null;
  }> | null;
  form: null;
} | {
  _id: string;
  _type: "externalForm";
  blocks: null;
  form: string | null;
} | {
  _id: string;
  _type: "homePage";
  blocks: Array<{
    _type: "block";
    url: null;
  } | {
    _type: "button";
    url: null;
  } | {
    _type: "callout";
    url: null;
  } | {
    _type: "code";
    url: null;
  } | {
    _type: "divider";
    url: null;
  } | {
    _type: "file";
    url: null;
  } | {
    _type: "image";
    url: null;
  } | {
    _type: "logos";
    url: null;
  } | {
    _type: "numbering";
    url: null;
  } | {
    _type: "people";
    url: null;
  } | {
    _type: "questions";
    url: null;
  } | {
    _type: "quotation";
    url: string | null;
  } | {
    _type: "socialPost";
    url: string | null;
  } | {
    _type: "table";
    url: null;
  } | {
    _type: "video";
    url: string | null;
  }> | null;
  form: null;
} | {
  _id: string;
  _type: "page";
  blocks: Array<{
    _type: "block";
    url: null;
  } | {
    _type: "button";
    url: null;
  } | {
    _type: "callout";
    url: null;
  } | {
    _type: "code";
    url: null;
  } | {
    _type: "divider";
    url: null;
  } | {
    _type: "file";
    url: null;
  } | {
    _type: "image";
    url: null;
  } | {
    _type: "logos";
    url: null;
  } | {
    _type: "numbering";
    url: null;
  } | {
    _type: "people";
    url: null;
  } | {
    _type: "questions";
    url: null;
  } | {
    _type: "quotation";
    url: string | null;
  } | {
    _type: "socialPost";
    url: string | null;
  } | {
    _type: "table";
    url: null;
  } | {
    _type: "video";
    url: string | null;
  }> | null;
  form: null;
} | {
  _id: string;
  _type: "privacyPage";
  blocks: Array<{
    _type: "block";
    url: null;
  } | {
    _type: "button";
    url: null;
  } | {
    _type: "callout";
    url: null;
  } | {
    _type: "code";
    url: null;
  } | {
    _type: "divider";
    url: null;
  } | {
    _type: "file";
    url: null;
  } | {
    _type: "image";
    url: null;
  } | {
    _type: "logos";
    url: null;
  } | {
    _type: "numbering";
    url: null;
  } | {
    _type: "people";
    url: null;
  } | {
    _type: "questions";
    url: null;
  } | {
    _type: "quotation";
    url: string | null;
  } | {
    _type: "socialPost";
    url: string | null;
  } | {
    _type: "table";
    url: null;
  } | {
    _type: "video";
    url: string | null;
  }> | null;
  form: null;
} | {
  _id: string;
  _type: "service";
  blocks: Array<{
    _type: "block";
    url: null;
  } | {
    _type: "button";
    url: null;
  } | {
    _type: "callout";
    url: null;
  } | {
    _type: "code";
    url: null;
  } | {
    _type: "divider";
    url: null;
  } | {
    _type: "file";
    url: null;
  } | {
    _type: "image";
    url: null;
  } | {
    _type: "logos";
    url: null;
  } | {
    _type: "numbering";
    url: null;
  } | {
    _type: "people";
    url: null;
  } | {
    _type: "questions";
    url: null;
  } | {
    _type: "quotation";
    url: string | null;
  } | {
    _type: "socialPost";
    url: string | null;
  } | {
    _type: "table";
    url: null;
  } | {
    _type: "video";
    url: string | null;
  }> | null;
  form: null;
}>;

// Query TypeMap
import "@sanity/client";
declare module "@sanity/client" {
  interface SanityQueries {
    "*[_type == \"article\"] {\n  _id, _rev, title, date, snippet, cover, updated, formerPaths, seriesNumber,\n  \"path\": path.current,\n  \"createdAt\": _createdAt,\n  \"seriesId\": series._ref,\n  \"authorIds\": [author._ref] + coalesce(coAuthors[]._ref, []),\n  \"topicIds\": topics[]._ref,\n  \"noindex\": seo.noindex,\n  \"opening\": select(\n    length(coalesce(snippet, \"\")) < 20 => pt::text(content[_type == \"block\" && style == \"normal\"][0...4])\n  )\n}": | ArticleListQueryResult;
    "*[_id == $id && _type == \"article\"][0] {\n  content, seo,\n  \"seriesTitle\": series->title,\n  \"authors\": ([author] + coalesce(coAuthors, []))[]->{ _id, name, title, signatureText, image }\n}": | ArticleQueryResult;
    "*[_id in $ids && _type == \"article\"] { _id, content }": | ArticleTextsQueryResult;
    "*[_type == \"article\"] { _id, \"series\": series->title, \"author\": author->name, \"coAuthors\": coAuthors[]->name }": | ArticleCreditsQueryResult;
    "*[_type in $types] | order(_createdAt asc) {\n  _id, _type, _createdAt, formerPaths, \"title\": coalesce(name, title), \"path\": path.current, \"noindex\": seo.noindex\n}": | AddressListQueryResult;
    "*[_type == \"redirect\"] | order(_createdAt asc) { _id, _createdAt, from, to }": | RedirectListQueryResult;
    "*[_type in $types && (defined(oldAddresses) || defined(oldFiles))] { _id, oldAddresses, oldFiles }": | OldAddressListQueryResult;
    "*[_id == $id && _type == $type][0]": | DocumentQueryResult;
    "*[_type == \"service\"] | order(_createdAt asc) {\n  _id, name, description, overlayText, img, imgAltText, message\n}": | ServicesQueryResult;
    "*[_type == \"author\"] | order(name asc) {\n  _id, name, title, signatureText, image\n}": | AuthorsQueryResult;
    "*[_id == $id && _type == \"sanity.fileAsset\"][0] {\n  originalFilename, extension, size, path, url\n}": | FileQueryResult;
    "*[_type in $pageTypes &&\n  (count(content[_type in $embedTypes]) > 0 || defined(form_url) && defined(path.current))] {\n  _id, _type, \"blocks\": content[_type in $embedTypes] { _type, url }, \"form\": form_url\n}": | FrameListQueryResult;
  }
}

