<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Regression"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">2</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="14">
    <Variable VarIndex="0" Expression="log_energy" Label="log_energy" Title="log_energy" Unit="" Internal="log_energy" Type="F" Min="-1.00124168" Max="1.65491831"/>
    <Variable VarIndex="1" Expression="log10(size_pe)" Label="log10(size_pe)" Title="log10(size_pe)" Unit="" Internal="log10_size_pe_" Type="F" Min="1.47802508" Max="4.93857336"/>
    <Variable VarIndex="2" Expression="n_images" Label="n_images" Title="n_images" Unit="" Internal="n_images" Type="F" Min="1" Max="4"/>
    <Variable VarIndex="3" Expression="depth" Label="depth" Title="depth" Unit="" Internal="depth" Type="F" Min="0" Max="0.0129593611"/>
    <Variable VarIndex="4" Expression="parallax" Label="parallax" Title="parallax" Unit="" Internal="parallax" Type="F" Min="0" Max="0.0119367186"/>
    <Variable VarIndex="5" Expression="mean_reach_m" Label="mean_reach_m" Title="mean_reach_m" Unit="" Internal="mean_reach_m" Type="F" Min="0" Max="352.56427"/>
    <Variable VarIndex="6" Expression="spread_deg" Label="spread_deg" Title="spread_deg" Unit="" Internal="spread_deg" Type="F" Min="0.0101951165" Max="0.658705056"/>
    <Variable VarIndex="7" Expression="opening" Label="opening" Title="opening" Unit="" Internal="opening" Type="F" Min="0" Max="0.249455988"/>
    <Variable VarIndex="8" Expression="abs(mean_overshoot)" Label="abs(mean_overshoot)" Title="abs(mean_overshoot)" Unit="" Internal="abs_mean_overshoot_" Type="F" Min="0" Max="0.661444962"/>
    <Variable VarIndex="9" Expression="energy_scatter" Label="energy_scatter" Title="energy_scatter" Unit="" Internal="energy_scatter" Type="F" Min="0" Max="0.0982136801"/>
    <Variable VarIndex="10" Expression="mismatch" Label="mismatch" Title="mismatch" Unit="" Internal="mismatch" Type="F" Min="0" Max="42.4462509"/>
    <Variable VarIndex="11" Expression="mean_leakage" Label="mean_leakage" Title="mean_leakage" Unit="" Internal="mean_leakage" Type="F" Min="0" Max="0.442258567"/>
    <Variable VarIndex="12" Expression="mean_fit_width" Label="mean_fit_width" Title="mean_fit_width" Unit="" Internal="mean_fit_width" Type="F" Min="0.0398624837" Max="0.154106408"/>
    <Variable VarIndex="13" Expression="least_sureness" Label="least_sureness" Title="least_sureness" Unit="" Internal="least_sureness" Type="F" Min="0.00459992886" Max="1.01471293"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="1">
    <Class Name="Regression" Index="0"/>
  </Classes>
  <Targets NTrgt="1">
    <Target TargetIndex="0" Expression="log_ratio" Label="log_ratio" Title="log_ratio" Unit="" Internal="log_ratio" Type="F" Min="0" Max="0"/>
  </Targets>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="2" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="0" itree="0">
<Node pos="s" depth="0" IVar="4" Cut="0.00470335642" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="0" Cut="-0.375208914" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="0.0564399995" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.345790833" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="12" Cut="0.0795750096" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="6" Cut="0.0571992993" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.241956085" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0327146463" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="7" Cut="0.035967771" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.203191906" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.108878829" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="7" Cut="0.035967771" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="10" Cut="2.01963973" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="11" Cut="0.0544361062" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0967781991" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.276077271" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.0104726544" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="1" Cut="4.46190834" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="3" Cut="0.00968030933" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="-0.109192662" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.149285659" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.314139336" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
