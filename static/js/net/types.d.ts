/** The screen that this bundle is for, such as "phone". referee/bundling.py fills it in. */
declare const SCREEN: string;
